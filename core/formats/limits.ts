export const MAX_FILE_MEGABYTES = 50;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

/** Of objects and lists inside each other. RabbitMQ's own exports are five or six deep. */
export const MAX_DEPTH = 100;

/** More than the number of bindings that fit in the largest file. */
export const MAX_LIST_LENGTH = 500_000;

/** A file with many repeats is reported by its first few. */
export const MAX_WARNINGS = 10;
