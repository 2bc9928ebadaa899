import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { connect } from 'amqplib';
import { freePorts } from '../../interop/rabbitmq';
import { jsonFile } from '../filing';
import type { Visit } from './visit';

export async function realClients(visit: Visit) {
  const { t, name } = visit;
  const port = await freePorts();
  const page = await visit.launch(jsonFile('empty.warren.json', { format: 'warren-lab', version: 1 }));
  await visit.press('real.ports.settings');
  await page.getByLabel(t('real.ports.amqpPort')).fill(String(port));
  await page.getByLabel(t('real.ports.httpPort')).fill(String(port + 1));
  await visit.show('ports: closed', '[role=dialog]');
  await visit.press('real.ports.open');
  await expect(page.getByRole('dialog')).toContainText(`127.0.0.1:${port}`);
  await visit.showLayer('ports: open');
  await visit.show('waiting for a client', 'main');

  const connection = await connect(`amqp://127.0.0.1:${port}`, { clientProperties: { connection_name: name } });
  connection.on('error', () => undefined);
  const [channel, careless] = [await connection.createChannel(), await connection.createChannel()];
  await channel.assertQueue(name);
  await channel.consume(name, () => undefined, { consumerTag: name });
  channel.sendToQueue(name, Buffer.from(name), { headers: { [name]: name }, messageId: name });
  await expect(careless.on('error', () => undefined).assertQueue(name, { durable: false })).rejects.toThrow('406');
  await visit.show('a real client that has made a mistake', 'html', page.locator('main').getByRole('alert'));
  await page.locator('.svelte-flow__node[data-key^="client/"]').press('Enter');
  await visit.showInspector('a real client');
  await page.locator('.tray > button').first().press('Enter');
  await visit.showInspector('the message of a real client');

  await visit.command('run.earliest');
  await visit.command('add.queue');
  await visit.showLayer('leaving real clients');
  await connection.close();

  const engine = execFileSync('pgrep', ['-P', String(visit.servers[0].pid)], { encoding: 'utf8' });
  process.kill(Number(engine), 'SIGKILL');
  await visit.show('an engine that has died', 'html', page.getByRole('button', { name: t('app.engine.restart') }));
}
