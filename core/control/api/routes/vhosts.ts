import { PROFILES } from '../../../broker/profiles';
import type { Vhost } from '../../../broker/vhost';
import { deleteVhost } from '../../admin';
import { setVhost } from '../../definitions/setting';
import { type VhostInfo, vhostInfo } from '../../info/vhosts';
import { putVhostLimits } from '../../parameters';
import { must } from '../../rejection';
import { bodyOf } from '../body';
import { lengthFigures, messageStats } from '../figures';
import { administrators, knownVhosts } from '../guards';
import { one, pagedList, sorted } from '../lists';
import type { ApiResponse } from '../messages';
import { DONE, found, json, needed, saved } from '../replies';
import { type Route, type Visit, param, vhostIn } from '../route';

const shown = (visit: Visit, vhost: Vhost): VhostInfo => ({
  ...vhostInfo(visit.world, visit.node, vhost),
  ...(visit.query.disable_stats !== 'true' && {
    ...lengthFigures(visit, [...vhost.queues.values()]),
    ...messageStats(visit, 'channel', [vhost]),
  }),
});

function listVhosts(visit: Visit): ApiResponse {
  const vhosts = knownVhosts(visit).map((vhost) => shown(visit, vhost));
  if (PROFILES[visit.world.profile].management.pagesVhosts) return pagedList(visit, vhosts);
  return visit.query.page === undefined ? json(sorted(visit, vhosts)) : { status: 500 };
}

const listLimits = (visit: Visit): ApiResponse =>
  json(
    sorted(visit, knownVhosts(visit))
      .filter(({ limits }) => Object.keys(limits).length > 0)
      .map(({ name, limits }) => ({ vhost: name, value: limits })),
  );

export const VHOST_ROUTES: readonly Route[] = [
  { path: 'vhosts', GET: listVhosts },
  {
    path: 'vhosts/:vhost',
    guard: administrators,
    GET: (visit) => one(visit, shown(visit, found(vhostIn(visit)))),
    PUT(visit) {
      const existed = vhostIn(visit) !== undefined;
      const { defaultqueuetype, ...body } = bodyOf(visit);
      const given = { default_queue_type: defaultqueuetype ?? null, ...body };
      setVhost(visit.world, param(visit, 'vhost'), given, visit.user.name);
      return saved(existed);
    },
    DELETE(visit) {
      must(deleteVhost(visit.world, found(vhostIn(visit)).name));
      return DONE;
    },
  },
  { path: 'vhost-limits/:vhost?', GET: listLimits },
  {
    path: 'vhost-limits/:vhost/:name',
    guard: administrators,
    PUT(visit) {
      const { name, limits } = needed(vhostIn(visit), 'vhost');
      must(putVhostLimits(visit.world, name, { ...limits, [param(visit, 'name')]: bodyOf(visit, 'value').value }));
      return DONE;
    },
    DELETE(visit) {
      const { name, limits } = found(vhostIn(visit));
      const { [param(visit, 'name')]: _cleared, ...kept } = limits;
      must(putVhostLimits(visit.world, name, kept));
      return DONE;
    },
  },
];
