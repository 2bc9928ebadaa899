import type { ComparedUpdate, Flight, Lab, LedgerView, NodeView, RealCast, Topology } from '../../../core';
import { ItemViews } from '../../state/item-views';
import type { Pictured } from '../../state/pictured';
import { run } from '../../state/run.svelte';

/** What the window knows of the branch that the current one is compared with. */
class OtherBranch extends ItemViews implements Pictured {
  /** None while nothing is compared. */
  id: number | undefined = $state();
  behind = $state(false);
  sameFaults = $state(true);
  lab: Lab | undefined = $state.raw();
  nowMs = $state(0);
  topology: Topology = $state.raw({ vhosts: [], absent: {} });
  nodes: NodeView[] = $state.raw([]);
  realCast: RealCast = $state.raw({ drawn: [], undrawn: [] });
  flights: Flight[] = $state.raw([]);
  ledger: LedgerView | undefined = $state.raw();

  constructor() {
    super();
    run.onUpdate(({ compared }) => {
      if (compared) this.#take(compared);
      else if (compared === null) this.id = undefined;
    });
  }

  #take({ branchId, behind, sameFaults, lab, changes }: ComparedUpdate): void {
    if (changes.reset) this.forgetViews();
    this.id = branchId;
    this.behind = behind;
    this.sameFaults = sameFaults;
    this.nowMs = changes.nowMs;
    if (lab) this.lab = lab;
    if (changes.topology) this.topology = changes.topology;
    if (changes.nodes) this.nodes = changes.nodes;
    if (changes.realCast) this.realCast = changes.realCast;
    if (changes.ledger) this.ledger = changes.ledger;
    const known = changes.reset ? [] : this.flights;
    this.flights = known.concat(changes.flights ?? []).filter(({ arrivesMs }) => arrivesMs > changes.nowMs);
    this.takeViews(changes);
  }
}

export const other = new OtherBranch();
