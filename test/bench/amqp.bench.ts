// One amqplib client against `warren serve` and against a real RabbitMQ (`RABBITMQ_PREFIX`), in turns.
import { startServe } from '../e2e/programs';
import { startRabbitMQ } from '../interop/rabbitmq';
import { perSecond } from './flat-out';
import { report } from './report';

const TARGET_SHARE = 1;
const ROUNDS = 3;

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const rabbit = await startRabbitMQ();
const warren = await startServe();
try {
  for (const persistent of [false, true]) {
    const rates = { rabbit: [], warren: [] };
    for (let round = 0; round < ROUNDS; round++) {
      rates.rabbit.push(await perSecond(rabbit.amqpUrl, persistent));
      rates.warren.push(await perSecond(warren.amqpUrl, persistent));
    }
    const [theirs, ours] = [median(rates.rabbit), median(rates.warren)];
    const share = `${(ours / theirs).toFixed(2)} times RabbitMQ's ${theirs} (target ${TARGET_SHARE})`;
    report(
      `${persistent ? 'persistent' : 'transient'}: ${ours} messages a second, ${share}`,
      ours / theirs >= TARGET_SHARE,
    );
  }
} finally {
  await Promise.all([rabbit.stop(), warren.stop()]);
}
