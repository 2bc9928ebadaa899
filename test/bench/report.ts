export function report(line, met) {
  console.log(`${met ? 'met   ' : 'MISSED'} ${line}`);
  if (!met) process.exitCode = 1;
}
