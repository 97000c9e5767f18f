<!-- @component A character's sheet, as far as the viewer may see it. -->
<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import type { Id } from '@roundkeeper/protocol';
  import { signed } from '@roundkeeper/rules';
  import {
    classesOn,
    customMoves,
    describeMove,
    fullMana,
    manaOf,
    moveCost,
    profileOf,
    RACE_NAMES,
    STAT_NAMES,
    unspentClasses,
    warningsOn,
  } from '@roundkeeper/rules/games/overlord';
  import Bar from '../../../ui/Bar.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import { useOverlord } from '../table.ts';
  import Orders from './Orders.svelte';
  import StatChart from './StatChart.svelte';

  let { id }: { id: Id } = $props();

  const table = useOverlord();
  const fighter = $derived(table.view.characters[id]);
  const profile = $derived(fighter && profileOf(fighter));
  const sheet = $derived(fighter?.sheet);
  const unspent = $derived(fighter ? unspentClasses(table.view, fighter) : []);
  let isPicturing = $state(false);

  const story = $derived.by(() => {
    if (!sheet) return '';
    const { race, position, residence, alignment, karma } = sheet;
    return [RACE_NAMES[race], position, residence, alignment, karma && `Karma ${signed(karma)}`]
      .filter(Boolean)
      .join(' · ');
  });
</script>

{#if fighter}
  {#if sheet}
    <Bar label="Mana" tone="info" value={manaOf(fighter)} max={fullMana(sheet.stats)} />
  {/if}
  {#if profile}
    <div class="grid" style:--column="20rem">
      <StatChart stats={profile.stats} level={fighter.level} />
      <div class="stack" style:--gap="var(--space-2)">
        {#if profile.epithet}<p class="heading">{profile.epithet}</p>{/if}
        <small class="muted">{story || `Level ${fighter.level}`}</small>
        {#if sheet}
          <h3 class="eyebrow">Classes</h3>
          <div class="row">
            {#each classesOn(sheet) as each (each.name)}
              {const isSpent = $derived(!unspent.includes(each))}
              <span class={['chip', { accent: !isSpent }]}>
                {each.name}
                {each.level}{isSpent ? ' · spent' : ''}
              </span>
            {/each}
          </div>
        {/if}
        {#if profile.gear.length > 0}<h3 class="eyebrow">Gear</h3>{/if}
        {#each profile.gear as { name, stat }, place (place)}
          <small><b>{name}</b>: +5 {stat ? `to ${STAT_NAMES[stat]} rolls` : 'when claimed'}</small>
        {/each}
        {#if sheet?.moves.length}<h3 class="eyebrow">Custom moves</h3>{/if}
        {#each customMoves(fighter) as move (move.name)}
          <small><b>{move.name}, {moveCost(fighter, move)} mana.</b> {describeMove(move)}.</small>
        {/each}
        {#if sheet}
          <div class="row">
            <button type="button" class="btn small" onclick={() => (isPicturing = true)}>
              <ImageDown /> Save as a picture
            </button>
          </div>
        {/if}
      </div>
    </div>
    {#each sheet ? warningsOn(sheet) : [] as warning, place (place)}
      <p class="notice warn">{warning}.</p>
    {/each}
  {:else}
    <p class="notice secret">Level {fighter.level}. The GM has veiled its stats and its rolls.</p>
  {/if}
  <Orders {fighter} />
{/if}

{#if sheet && isPicturing}
  <Lazy quiet load={() => import('./PictureDialog.svelte')}>
    {#snippet children(PictureDialog)}
      <PictureDialog {sheet} onclose={() => (isPicturing = false)} />
    {/snippet}
  </Lazy>
{/if}
