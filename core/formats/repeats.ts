import type { Definitions } from '../lab/definitions';
import { bindingKey } from '../lab/keys';
import type { FileProblem, JsonPath } from './problem';

/**
 * Leaves one of each thing that is defined twice, the one that an import leaves: RabbitMQ keeps a queue or an exchange
 * that exists, and overwrites a vhost or a policy.
 */
export function withoutRepeats(definitions: Definitions, path: JsonPath, warnings: FileProblem[]): Definitions {
  function distinct<Item>(
    section: string,
    items: Item[],
    winner: 'first' | 'last',
    identify: (item: Item) => { key: string; name: string },
  ): Item[] {
    const kept = new Map<string, { item: Item; index: number }>();
    items.forEach((item, index) => {
      const { key, name } = identify(item);
      const earlier = kept.get(key);
      if (!earlier || winner === 'last') kept.set(key, { item, index });
      if (!earlier) return;
      const loser = winner === 'last' ? earlier.index : index;
      warnings.push({ cause: 'repeated-item', name, path: [...path, section, loser] });
    });
    return Array.from(kept.values(), ({ item }) => item);
  }

  return {
    ...definitions,
    vhosts: distinct('vhosts', definitions.vhosts, 'last', ({ name }) => ({ key: name, name })),
    policies: distinct('policies', definitions.policies, 'last', byName),
    queues: distinct('queues', definitions.queues, 'first', byName),
    exchanges: distinct('exchanges', definitions.exchanges, 'first', byName),
    bindings: distinct('bindings', definitions.bindings, 'first', (binding) => ({
      key: bindingKey(binding),
      name: `${binding.source} → ${binding.destination}`,
    })),
  };
}

const byName = ({ vhost, name }: { vhost: string; name: string }): { key: string; name: string } => ({
  key: JSON.stringify([vhost, name]),
  name,
});
