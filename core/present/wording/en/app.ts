export const app = {
  mode: { label: 'Mode', learn: 'Learn', lab: 'Lab' },
  menus: 'Menus',
  menu: { file: 'File', edit: 'Edit', view: 'View', run: 'Run', learn: 'Lessons' },
  undo: 'Undo',
  redo: 'Redo',
  refusedEdit: 'That change was not made. {{problem}}',
  dismiss: 'Dismiss',
  resizeDrawer: 'Resize the events and the ledger',
  showDrawer: 'Drawer',
  commands: {
    open: 'Command palette…',
    title: 'Commands',
    placeholder: 'Type what you want to do',
    none: 'No command matches. Try “queue”, “play” or “export”.',
  },
  language: { label: 'Language', short: 'EN' },
  theme: { label: 'Theme', system: 'Follow the system theme', light: 'Light theme', dark: 'Dark theme' },
  engine: {
    died: 'The engine has stopped.',
    intact: 'Your lab is intact; the run will start again from the beginning.',
    restart: 'Restart the engine',
    overfull:
      'Paused: the queues have over {{copies}} messages or {{gigabytes}} GB, which is all that Warren holds. Purge a queue, or restart.',
  },
} as const;
