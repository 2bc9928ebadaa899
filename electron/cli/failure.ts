/** The input or the check failed: the message goes to stderr, and the command exits with 1. */
export class Failure extends Error {}
