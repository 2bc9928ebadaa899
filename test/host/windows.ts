import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createLab, writeLab } from '../../core';
import { answerCall } from '../../electron/host/calls';
import { Host } from '../../electron/host/host';
import { scratchFolder } from './scratch';

export const labText = (seed) => writeLab(createLab({ seed }));

export function labFile(name, seed) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, labText(seed));
  return path;
}

/** A window of this host, which calls it as the renderer does. */
export function windowOf(host) {
  const events = [];
  const { handlers, close } = host.serveWindow((event) => events.push(event));
  onTestFinished(close);
  async function call(name, request = null) {
    const json = await new Promise((reply) => answerCall(handlers, JSON.stringify({ id: 1, name, request }), reply));
    const { answer, error } = JSON.parse(json);
    if (error) throw new Error(error);
    return answer;
  }
  return { call, close, events };
}

export const launch = (home, options = {}) => windowOf(new Host(home, options));

/** Opens the file, and leaves a change to it unsaved. */
export async function crashWhileEditing(home, path, seed) {
  const { call } = launch(home, { path });
  const { reading } = await call('start');
  await call('keepDraft', { text: labText(seed), file: reading.file });
}
