import ELK from 'elkjs/lib/elk-api.js';
import ElkWorker from 'elkjs/lib/elk-worker.min.js?worker';
import type { Elk } from '../../core/present/layout/layered';

/** It is large, and most labs and lessons come with their positions, so it starts when it is first asked. */
let worker: InstanceType<typeof ELK> | undefined;

export const elk: Elk = (graph) => (worker ??= new ELK({ workerFactory: () => new ElkWorker() })).layout(graph);
