// The door. Hosts and the renderer reach the core through this file and `present/`, and in no other way.

export { DIRECT_REPLY_TO, PERSISTENT, byteLength, type Properties } from './amqp/message';
export type * from './amqp/table';
export type * from './broker/exchanges/binding';
export { PROFILE_NAMES, type ProfileName } from './broker/profiles';
export type * from './control/relay-views';
export type * from './control/views';
export * from './course';
export * from './edits';
export * from './engine/commands';
export { type Engine, createEngine } from './engine/engine';
export * from './engine/views';
export * from './formats';
export type { DeathReason, DeleteCause, DropCause, EventType, Settlement } from './insight/events';
export type * from './insight/views';
export * from './lab/brokers';
export * from './lab/clients';
export * from './lab/cluster';
export * from './lab/definitions';
export * from './lab/keys';
export * from './lab/lab';
export * from './lab/parameters';
export { nodeNamesOf, targetsOf } from './lab/targets';
export * from './life';
export type { Input } from './run/inputs';
export { MAX_BACKLOG } from './run/limits';
export { type RunReport, runLab } from './run/report';
