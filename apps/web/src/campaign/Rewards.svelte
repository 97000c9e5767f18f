<!-- @component The buttons for loot, awards and calling for a check, with their dialogs. -->
<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Gift from '@lucide/svelte/icons/gift';
  import Target from '@lucide/svelte/icons/target';
  import type { AwardUnit } from '@roundkeeper/rules/campaign';
  import type { Component } from 'svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/menu.ts';
  import { phone } from '../ui/phone.ts';
  import { useCampaign } from './table.ts';

  type Loader = () => Promise<{ default: Component<{ onclose: () => void }> }>;

  interface Props {
    unit: AwardUnit;
    /** Whether this is a time for rulings. */
    rules: boolean;
    loadAward: Loader;
    loadCall: Loader;
    /** What else the game keeps under "More". On a phone the rulings join it there. */
    more?: MenuItem[];
  }

  let { unit, rules, loadAward, loadCall, more = [] }: Props = $props();

  const loadLoot: Loader = () => import('./LootDialog.svelte');
  const loadReward: Loader = () => import('./RewardDialog.svelte');

  const table = useCampaign();
  let opened = $state.raw<Loader>();

  const mayRule = $derived(rules && table.mayRule && Object.keys(table.view.characters).length > 0);
  const opens = (load: Loader) => () => (opened = load);
  const rulings = $derived(
    mayRule
      ? [
          { label: 'Call for a check', icon: Target, onselect: opens(loadCall) },
          { label: 'Give a reward', icon: Gift, onselect: opens(loadReward) },
          { label: `Award ${unit}s`, icon: ChevronsUp, onselect: opens(loadAward) },
        ]
      : [],
  );
  const items = $derived(phone.current ? [...rulings, ...more] : more);
</script>

{#if table.view.loot}
  <button type="button" class="btn small" onclick={opens(loadLoot)}><Backpack /> Loot</button>
{/if}
{#each phone.current ? [] : rulings as { label, icon: Icon, onselect } (label)}
  <button type="button" class="btn small" onclick={onselect}><Icon /> {label}</button>
{/each}
{#if items.length > 0}
  <Menu label="More" class="btn small" {items}><Ellipsis /> More</Menu>
{/if}

{#each opened ? [opened] : [] as load (load)}
  <Lazy quiet {load}>
    {#snippet children(Dialog)}<Dialog onclose={() => (opened = undefined)} />{/snippet}
  </Lazy>
{/each}
