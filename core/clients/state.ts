export type ClientState = { name: string };
export type ClientTimer = { to: 'client'; type: 'timer' };
