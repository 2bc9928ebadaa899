export const commandPalette = $state({ open: false });
