/** What needs real sockets: logins and permissions, transactions, and the bytes of a message on the wire. */
const AREAS = ['permissions', 'transactions', 'messages'];
const SCENARIOS = ['confirms/exclusive-with-tx'];

export const isExcluded = (id: string) => SCENARIOS.includes(id) || AREAS.includes(id.split('/')[0]);
