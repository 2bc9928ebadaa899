export function report(line, met) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${line}`);
  if (!met) process.exitCode = 1;
}

export const medianOfThree = (measure) => [measure(), measure(), measure()].sort((a, b) => a - b)[1];

/** The most that this process has had resident, and what of its heap is alive now. */
export function megabytes() {
  globalThis.gc();
  return {
    peak: Math.round((process.resourceUsage().maxRSS * 1024) / 1e6),
    alive: Math.round(process.memoryUsage().heapUsed / 1e6),
  };
}
