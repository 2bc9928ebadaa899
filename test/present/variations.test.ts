import { expect, test } from 'vitest';
import { queueKey } from '../../core/lab/keys';
import { createLab } from '../../core/lab/lab';
import { settingsOf } from '../../core/present/variations';

test('a queue that has its type from its vhost offers the settings of that type for comparing', () => {
  const vhosts = [{ name: '/', metadata: { default_queue_type: 'quorum' } }];
  const lab = createLab({ definitions: { vhosts, queues: [{ name: 'q' }] } });
  const offered = settingsOf(lab, queueKey('/', 'q')).map(({ amqp }) => amqp);
  expect(offered).toContain('x-delivery-limit');
  expect(offered).not.toContain('x-max-priority');
});
