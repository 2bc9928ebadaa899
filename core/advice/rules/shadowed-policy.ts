import type { FieldTable } from '../../amqp/table';
import { type Policy, matchingPolicies } from '../../broker/policies/policy';
import { EXCHANGES } from '../../broker/policies/settings';
import { QUEUE_TYPES } from '../../broker/queues/types';
import { PREDECLARED_TYPES } from '../../edits/find';
import { literally } from '../../edits/names';
import { policySchema } from '../../lab/definitions';
import { policyKey } from '../../lab/keys';
import type { Lab } from '../../lab/lab';
import type { Design } from '../design';
import { nameAfter } from '../fixes';
import type { Finding, Fix, Rule } from '../rule';
import { missingSettingDemo } from '../setting-demos';

type FixName = 'merge-policies' | 'remove-policy';

/** A queue or an exchange, with the policies that match it, the winner first. */
interface Match {
  name: string;
  kind: 'queues' | 'exchanges';
  table: FieldTable;
  policies: Policy[];
}

/** Keeps the pattern that lists their names within what Warren runs. */
const MAX_LISTED_LENGTH = 5000;

/** Keys that work together. A winner that has one of a family overrides all of it on purpose. */
const familyOf = (key: string): string => /^(dead-letter|ha|federation)-/.exec(key)?.[1] ?? key;

function matchesIn({ vhost, queues }: Design): Match[] {
  const exchanges = [...vhost.exchanges.values()].filter(
    ({ name, outgoing }) => !PREDECLARED_TYPES.has(name) || outgoing.size > 0,
  );
  return [
    ...queues.map(({ name, type, arguments: table }): Match => {
      return {
        name,
        kind: 'queues',
        table,
        policies: matchingPolicies(vhost, name, QUEUE_TYPES[type].capabilities.policyTarget),
      };
    }),
    ...exchanges.map(({ name, arguments: table }): Match => {
      return { name, kind: 'exchanges', table, policies: matchingPolicies(vhost, name, EXCHANGES) };
    }),
  ];
}

/** What the loser would set there, and nothing else does. */
function lostKeys({ kind, table, policies: [winner] }: Match, { definition }: Policy): string[] {
  const set = [
    ...Object.keys(winner?.definition ?? {}),
    ...Object.keys(table).map((key) => key.replace(/^x-/, '')),
  ].map(familyOf);
  const matters = (key: string): boolean =>
    familyOf(key) === 'federation' || (key === 'alternate-exchange') === (kind === 'exchanges');
  return Object.keys(definition).filter((key) => matters(key) && !set.includes(familyOf(key)));
}

function removePolicy({ definitions }: Lab, vhost: string, name: string): void {
  definitions.policies = definitions.policies.filter((each) => each.vhost !== vhost || each.name !== name);
}

/** Adds the keys to the winner, or if that wins elsewhere too, to a copy of it for just the names that both match. */
function mergeFix(
  vhost: string,
  matches: Match[],
  winner: Policy,
  loser: Policy,
  extra: FieldTable,
): Fix<FixName> | undefined {
  const won = matches.filter(({ policies }) => policies[0] === winner);
  const shared = won.filter(({ policies }) => policies.includes(loser));
  const winsElsewhere = shared.length < won.length;
  const isLoserSpent = shared.length === matches.filter(({ policies }) => policies.includes(loser)).length;
  const pattern = `^(${shared.map(({ name }) => literally(name)).join('|')})$`;
  if (winsElsewhere && pattern.length > MAX_LISTED_LENGTH) return undefined;
  return {
    name: 'merge-policies',
    apply(draft) {
      const { policies } = draft.definitions;
      const own = policies.find((each) => each.vhost === vhost && each.name === winner.name);
      if (!own) return;
      const definition = { ...extra, ...own.definition };
      const name = nameAfter(policies, vhost, winner.name, 'merged');
      if (!winsElsewhere) own.definition = definition;
      else policies.push(policySchema.parse({ ...own, name, pattern, definition, priority: winner.priority + 1 }));
      if (isLoserSpent) removePolicy(draft, vhost, loser.name);
    },
  };
}

function partlyLost(design: Design, matches: Match[], policy: Policy): Finding<'policy-shadowed', FixName> | undefined {
  const losing = matches.filter((match) => match.policies.indexOf(policy) > 0 && lostKeys(match, policy).length > 0);
  const [first] = losing;
  const winner = first?.policies[0];
  if (!winner) return undefined;
  const keys = lostKeys(first, policy);
  const extra = Object.entries(policy.definition).filter(([key]) => keys.includes(key));
  const vhost = design.vhost.name;
  return {
    case: 'policy-shadowed',
    subject: policyKey(vhost, policy.name),
    values: { name: policy.name, from: winner.name, place: first.name, word: keys.join(', ') },
    fix: mergeFix(vhost, matches, winner, policy, Object.fromEntries(extra)),
    demo: extra.map(([key, value]) => missingSettingDemo(design, first.name, key, value)).find(Boolean),
  };
}

function neverWins(vhost: string, matches: Match[], policy: Policy): Finding<'policy-never-wins', FixName> | undefined {
  const winners = matches.filter(({ policies }) => policies.includes(policy)).map(({ policies }) => policies[0]);
  const [winner] = winners;
  if (!winner || winners.includes(policy)) return undefined;
  return {
    case: 'policy-never-wins',
    subject: policyKey(vhost, policy.name),
    values: { name: policy.name, from: winner.name },
    fix: { name: 'remove-policy', apply: (draft) => removePolicy(draft, vhost, policy.name) },
  };
}

export const shadowedPolicy: Rule<'policy-shadowed' | 'policy-never-wins', FixName> = {
  severity: 'risk',
  lesson: 'policies',
  title: { en: 'A policy that another shadows', 'zh-CN': '被另一条策略遮蔽的策略' },
  consequence: {
    en: 'Policies do not add up. Only the one with the highest priority applies.',
    'zh-CN': '策略不会叠加，只有优先级最高的那一条生效。',
  },
  cases: {
    'policy-shadowed': {
      en: '{{from}} wins over {{name}} on {{place}}, so {{word}} is not in force there',
      'zh-CN': '在 {{place}} 上 {{from}} 胜过 {{name}}，因此 {{word}} 不生效',
    },
    'policy-never-wins': {
      en: '{{name}} applies nowhere: {{from}} wins over it',
      'zh-CN': '{{name}} 在哪里都不生效：{{from}} 胜过了它',
    },
  },
  fixes: {
    'merge-policies': { en: 'Merge them', 'zh-CN': '合并两条策略' },
    'remove-policy': { en: 'Remove the policy', 'zh-CN': '删除这条策略' },
  },

  *find(design) {
    const { policies, name } = design.vhost;
    const matches = policies.size > 1 ? matchesIn(design) : [];
    for (const policy of policies.values()) {
      const finding = partlyLost(design, matches, policy) ?? neverWins(name, matches, policy);
      if (finding) yield finding;
    }
  },
};
