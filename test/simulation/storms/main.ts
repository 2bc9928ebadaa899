import { violations } from './play';

const BATCH = 500;

const [count = 300, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!(Number.isInteger(count) && count > 0 && Number.isInteger(firstSeed))) {
  console.error('Usage: npm run simulate -- [COUNT [FIRST_SEED]]');
  process.exit(2);
}

let failedCount = 0;
for (let done = 0; done < count; done += BATCH) {
  if (done > 0) console.error(`${done} of ${count}`);
  for (const line of violations(firstSeed + done, Math.min(BATCH, count - done))) {
    console.log(line);
    failedCount++;
  }
}
const { user, system } = process.cpuUsage();
const eachMs = Math.round((user + system) / 1000 / count);
console.log(`Seeds ${firstSeed} to ${firstSeed + count - 1}: ${failedCount} failed, at ${eachMs} ms a seed`);
if (failedCount > 0) process.exitCode = 1;
