export const code = {
  same: {
    title: 'The same in code',
    language: 'Programming language',
    copy: 'Copy',
    enlarge: 'Enlarge',
    part: 'Export has the whole program, ready to run.',
  },
  picture: {
    title: 'RabbitMQ topology',
    elsewhere: 'in {{name}}',
    empty: 'No exchanges or queues',
    confirms: 'confirms',
    tooLarge: 'The picture is too large for a PNG that can be read. Export it as SVG, or pick one virtual host.',
  },
} as const;
