import type { Component } from 'svelte';
import type { WordingKey } from '../../core/present/language';
import Charts from './charts/Charts.svelte';
import Advice from '../advice/Advice.svelte';
import AdviceBadge from '../advice/AdviceBadge.svelte';
import Problems from '../problems/Problems.svelte';
import ProblemsBadge from '../problems/ProblemsBadge.svelte';
import Stress from '../stress/Stress.svelte';
import Console from './console/Console.svelte';
import ConsoleTools from './console/ConsoleTools.svelte';
import Contents from './contents/Contents.svelte';
import EventFilters from './EventFilters.svelte';
import Events from './Events.svelte';
import Ledger from './Ledger.svelte';
import LedgerBadge from './LedgerBadge.svelte';
import LedgerTotal from './LedgerTotal.svelte';
import Sequence from './sequence/Sequence.svelte';

interface Tab {
  title: WordingKey;
  /** Its entry in the View menu and the command palette. */
  show: WordingKey;
  Panel: Component;
  /** Beside its title, whichever tab is open. */
  Badge?: Component;
  /** At the end of the header, while it is open. */
  Tools?: Component;
  /** Something in it takes the focus, so the panel itself need not. */
  takesFocus?: true;
  /** The drawer is taller while it is open. */
  tall?: true;
}

const tabs = {
  events: {
    title: 'drawer.events.title',
    show: 'drawer.events.show',
    Panel: Events,
    Tools: EventFilters,
    takesFocus: true,
  },
  ledger: {
    title: 'drawer.ledger.title',
    show: 'drawer.ledger.show',
    Panel: Ledger,
    Badge: LedgerBadge,
    Tools: LedgerTotal,
  },
  sequence: {
    title: 'views.sequence.title',
    show: 'views.sequence.show',
    Panel: Sequence,
    takesFocus: true,
    tall: true,
  },
  charts: { title: 'views.charts.title', show: 'views.charts.show', Panel: Charts, takesFocus: true, tall: true },
  contents: {
    title: 'views.contents.title',
    show: 'views.contents.show',
    Panel: Contents,
    takesFocus: true,
    tall: true,
  },
  problems: { title: 'check.title', show: 'check.show', Panel: Problems, Badge: ProblemsBadge, tall: true },
  advice: { title: 'advice.title', show: 'advice.show', Panel: Advice, Badge: AdviceBadge, tall: true },
  stress: { title: 'stress.title', show: 'stress.show', Panel: Stress, takesFocus: true, tall: true },
  console: {
    title: 'terminal.title',
    show: 'terminal.show',
    Panel: Console,
    Tools: ConsoleTools,
    takesFocus: true,
    tall: true,
  },
} satisfies Record<string, Tab>;

export type TabName = keyof typeof tabs;
export const TABS: Record<TabName, Tab> = tabs;
export const TAB_NAMES = Object.keys(tabs) as TabName[];
