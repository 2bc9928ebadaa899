import { PROFILES, PROFILE_NAMES } from '../../broker/profiles';
import { PARTITION_HANDLINGS } from '../../lab/cluster';
import type { Lab } from '../../lab/lab';
import { type Field, type Section, oneOf, when } from './field';

export { PARTITION_HANDLINGS, PROFILE_NAMES };

export const handlesPartitions = ({ profile }: Lab): boolean => PROFILES[profile].metadataStore === 'mnesia';

export function profileSection(lab: Lab): Section {
  const handling: Field = {
    id: 'partitionHandling',
    amqp: 'cluster_partition_handling',
    path: ['partitionHandling'],
    control: oneOf(PARTITION_HANDLINGS),
    help: `mirroring.handling.${lab.partitionHandling}.help`,
  };
  const version: Field = { id: 'profile', path: ['profile'], control: oneOf(PROFILE_NAMES) };
  return { title: 'inspector.section.version', fields: [version, ...when(handlesPartitions(lab), handling)] };
}
