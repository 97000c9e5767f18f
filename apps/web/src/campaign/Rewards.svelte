<!-- @component The buttons for loot, awards and calling for a check, with their dialogs. -->
<script lang="ts">
  import Backpack from '@lucide/svelte/icons/backpack';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Gift from '@lucide/svelte/icons/gift';
  import Target from '@lucide/svelte/icons/target';
  import type { AwardUnit } from '@roundkeeper/rules/campaign';
  import type { Component } from 'svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { useCampaign } from './table.ts';

  type Loader = () => Promise<{ default: Component<{ onclose: () => void }> }>;

  interface Props {
    unit: AwardUnit;
    /** Whether this is a time for rulings. */
    rules: boolean;
    loadAward: Loader;
    loadCall: Loader;
  }

  let { unit, rules, loadAward, loadCall }: Props = $props();

  const loadLoot: Loader = () => import('./LootDialog.svelte');
  const loadReward: Loader = () => import('./RewardDialog.svelte');

  const table = useCampaign();
  let opened = $state.raw<Loader>();

  const mayRule = $derived(rules && table.mayRule && Object.keys(table.view.characters).length > 0);
  const buttons = $derived([
    { label: 'Loot', icon: Backpack, shown: table.view.loot !== undefined, load: loadLoot },
    { label: 'Call for a check', icon: Target, shown: mayRule, load: loadCall },
    { label: 'Give a reward', icon: Gift, shown: mayRule, load: loadReward },
    { label: `Award ${unit}s`, icon: ChevronsUp, shown: mayRule, load: loadAward },
  ]);
</script>

{#each buttons.filter(({ shown }) => shown) as { label, icon: Icon, load } (label)}
  <button type="button" class="btn small" onclick={() => (opened = load)}><Icon /> {label}</button>
{/each}

{#each opened ? [opened] : [] as load (load)}
  <Lazy quiet {load}>
    {#snippet children(Dialog)}<Dialog onclose={() => (opened = undefined)} />{/snippet}
  </Lazy>
{/each}
