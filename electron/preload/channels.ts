/** The IPC between the preload and the main process. All else travels on the lines that `openLine` sets up. */
export const CHANNELS = { openLine: 'open-line', lineClosed: 'line-closed', admitFile: 'admit-file' } as const;
