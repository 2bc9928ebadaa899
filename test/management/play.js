// Plays a recorded conversation with a management API, and puts the answers in a form that two brokers can share.
import { readFileSync } from 'node:fs';

/** What tells of Erlang, the machine or the moment, and what Warren does not keep. See docs/fidelity.md. */
const LEFT_OUT =
  /^(.*_details|memory|reductions|garbage_collection|idle_since|consumer_(capacity|utilisation)|.*_(ram|paged_out|dlx|oct)|messages_ready_(high|normal|returned)|storage_version|backing_queue_status|recoverable_slaves|open_files|publishers|readers|segments|internal_owner|user_who_performed_action|timestamp|password_hash|incoming|outgoing|deliveries)$/;

const HEADERS = ['location', 'www-authenticate', 'content-disposition'];

const byText = (a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

function tidy(value, isUnordered) {
  if (Array.isArray(value)) {
    const items = value.filter((item) => !isClusterIdentity(item)).map((item) => tidy(item, isUnordered));
    return isUnordered ? items.sort(byText) : items;
  }
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([key]) => !LEFT_OUT.test(key));
  return Object.fromEntries(
    kept.sort(byText).map(([key, item]) => [key, key === 'properties' ? item : tidy(item, isUnordered)]),
  );
}

/** Each real cluster draws its own. */
const isClusterIdentity = (item) => item?.name === 'internal_cluster_id';

export const readSteps = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Every user's password is `guest`. `fetch` takes a path. */
export async function play(fetch, { call, as = 'guest:guest', body, text, headers, unordered, pick }) {
  const [method, path] = call.split(' ');
  const response = await fetch(`/api${path}`, {
    method,
    redirect: 'manual',
    headers: {
      ...(as && { authorization: `Basic ${btoa(as.includes(':') ? as : `${as}:guest`)}` }),
      'content-type': 'application/json',
      ...headers,
    },
    body: text ?? (body === undefined ? undefined : JSON.stringify(body)),
  });
  const answer = (await response.text()).replace(/conformance\d+@\w+/g, 'rabbit@node1');
  const json = answer === '' ? undefined : JSON.parse(answer);
  const picked = pick && response.ok ? Object.fromEntries(pick.map((key) => [key, json[key]])) : json;
  const shown = (response.status === 405 ? ['allow'] : HEADERS)
    .filter((name) => response.headers.has(name))
    .map((name) => [name, response.headers.get(name)]);
  return { status: response.status, ...Object.fromEntries(shown), body: tidy(picked, unordered) };
}
