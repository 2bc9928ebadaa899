import { writeFileSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

/**
 * Leaves either the old file or the new one, whenever the power fails or the disk fills.
 * @param {string} path
 * @param {string | Uint8Array} content
 * @param {{ fsync?: boolean }} [options] Without `fsync` it is quicker, and does not outlast a power failure.
 * @returns {void}
 */
export function replaceFile(path, content, options) {
  // The library's own write does not notice a disk that takes only a part, and would put that part in the file's place.
  writeFileAtomic.sync(path, '', { ...options, tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}
