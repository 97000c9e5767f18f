<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    bonusesFor,
    levelIn,
    living,
    pairName,
    riskOf,
    signed,
    UNNAMED_CIRCUMSTANCE,
    usesLeft,
  } from '@roundkeeper/rules/ld50';
  import type { Bonus, Hero, Obstacle, Pair, Story } from '@roundkeeper/rules/ld50';
  import { onDestroy, untrack } from 'svelte';
  import Field from '../../../ui/Field.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import Choices from '../Choices.svelte';
  import Gauge from '../danger/Gauge.svelte';
  import { useLd50 } from '../table.ts';
  import Chances from './Chances.svelte';
  import Modifiers from './Modifiers.svelte';
  import Resistance from './Resistance.svelte';

  const BEST_PAIRS_SHOWN = 3;

  let { story, obstacle, hero }: { story: Story; obstacle: Obstacle; hero: Hero } = $props();

  const table = useLd50();
  const { tables, rules } = $derived(table.view);

  let chosen = $state<Partial<Pair>>({});
  let ticked = $state<string[]>([]);
  let circumstances = $state<Bonus[]>([]);
  const words = useOwnWords();
  const lastDc = $derived(obstacle.dc);
  let wantedDc = $derived(lastDc);

  // The tables and the aspects can change under a half-made choice.
  const from = (list: string[], choice = '') => (list.includes(choice) ? choice : (list[0] ?? ''));
  const held = $derived(living(table.view).flatMap(({ aspects }) => aspects));
  const usable = $derived(held.filter((aspect) => usesLeft(aspect) > 0));
  const plan = $derived({
    action: from(tables.actions, chosen.action),
    approach: from(tables.approaches, chosen.approach),
    dc: obstacle.fixed ? obstacle.dc : wantedDc,
    aspects: ticked.filter((id) => usable.some((aspect) => aspect.id === id)),
    circumstances: circumstances.map(({ name, value }) => ({
      name: name.trim() || UNNAMED_CIRCUMSTANCE,
      value,
    })),
  });
  // A daily use is asked for one roll at a time, so its tick goes once one is spent.
  const spent: Record<string, number> = {};
  $effect(() => {
    for (const { id, usedToday } of held) {
      if (usedToday > (spent[id] ?? usedToday)) untrack(() => untick(id));
      spent[id] = usedToday;
    }
  });

  function untick(aspect: string) {
    ticked = ticked.filter((id) => id !== aspect);
  }

  const risk = $derived(riskOf(table.view, hero, plan.dc, bonusesFor(table.view, plan)));

  const trained = $derived(
    story.training
      .filter(
        ({ action, approach }) =>
          tables.actions.includes(action) && tables.approaches.includes(approach),
      )
      .map((pair) => ({ pair, level: levelIn(story.training, pair, rules) }))
      .filter(({ level }) => level > 0)
      .toSorted((a, b) => b.level - a.level)
      .slice(0, BEST_PAIRS_SHOWN),
  );

  function option(word: string, pair: Pair) {
    const level = levelIn(story.training, pair, rules);
    return { value: word, label: word, note: level > 0 ? signed(level) : undefined };
  }

  // A circumstance belongs to its obstacle, so one that no roll carried goes to the journal.
  let rolledWith: string[] = [];
  onDestroy(() => {
    for (const { name } of circumstances) {
      if (!rolledWith.includes(name)) words.rescue(name);
    }
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    rolledWith = circumstances.map(({ name }) => name);
    return words.send({ type: 'attempt.roll', by: hero.id, ...plan, text: words.text });
  }
</script>

<form class="stack" {onsubmit}>
  {#if story.number === 1 && story.chart.readings === 1}
    <p class="muted">
      <small>
        Choose how to get past it, judge how hard that is, and roll. Missing raises your Chance To
        Die (CTD), which is all that a hero has for hit points.
      </small>
    </p>
  {/if}
  <Choices
    label="Action"
    help="what {hero.name} does"
    options={tables.actions.map((action) => option(action, { ...plan, action }))}
    value={plan.action}
    onchange={(action) => (chosen.action = action)}
  />
  <Choices
    label="Approach"
    help="how they do it"
    options={tables.approaches.map((approach) => option(approach, { ...plan, approach }))}
    value={plan.approach}
    onchange={(approach) => (chosen.approach = approach)}
  />
  {#if trained.length > 0}
    <div class="row trained" role="group" aria-label="Trained pairs">
      <small class="muted">Trained in</small>
      {#each trained as { pair, level }, index (index)}
        <button type="button" class="btn small ghost" onclick={() => (chosen = { ...pair })}>
          {pairName(pair)} <b>{signed(level)}</b>
        </button>
      {/each}
    </div>
  {/if}
  <Resistance {obstacle} dc={plan.dc} onchange={(dc) => (wantedDc = dc)} />
  <Modifiers
    {hero}
    dc={plan.dc}
    bind:ticked={() => plan.aspects, (ids) => (ticked = ids)}
    bind:circumstances
  />
  <Field label="In your own words (optional)">
    <textarea
      class="prose"
      rows="1"
      maxlength={LIMITS.message}
      disabled={words.muted}
      bind:value={words.text}></textarea>
  </Field>
  <div class="dock stack">
    <Chances {risk} inspired={story.inspired} />
    <div class="row nowrap">
      <span class="gauge" aria-hidden="true"><Gauge ctd={risk.ctd} label="CTD" /></span>
      <button class="btn primary grow"><Dices /> Roll to {pairName(plan)}</button>
    </div>
  </div>
</form>

<style>
  .dock {
    --gap: var(--space-2);

    margin-inline: calc(-1 * var(--space-2));
    overflow-wrap: anywhere;
  }

  /* Whatever takes the focus has to clear the dock. */
  form :global(:is(input, textarea, button):not(.dock *)) {
    scroll-margin-bottom: 9rem;
  }

  .trained {
    --gap: 0;

    margin-block: calc(-1 * var(--space-2));
  }

  .trained b {
    color: var(--accent);
  }

  .gauge {
    flex: none;
    width: 3.75rem;
  }

  textarea {
    field-sizing: content;
  }
</style>
