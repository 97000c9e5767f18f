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
  } from '@roundkeeper/rules/games/ld50';
  import type { Hero, Obstacle, Pair, Story } from '@roundkeeper/rules/games/ld50';
  import { untrack } from 'svelte';
  import Field from '../../../ui/Field.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import Choices from '../Choices.svelte';
  import Gauge from '../danger/Gauge.svelte';
  import { grows } from '../../../ui/grow.svelte.ts';
  import { enterMovesOn } from '../../../ui/enter.ts';
  import { useLd50 } from '../table.ts';
  import type { AttemptChoices } from './attempt-draft.svelte.ts';
  import Chances from './Chances.svelte';
  import Dock from './Dock.svelte';
  import Modifiers from './Modifiers.svelte';
  import Resistance from './Resistance.svelte';

  const BEST_PAIRS_SHOWN = 3;

  interface Props {
    story: Story;
    obstacle: Obstacle;
    hero: Hero;
    choices: AttemptChoices;
  }

  let { story, obstacle, hero, choices = $bindable() }: Props = $props();

  const table = useLd50();
  const { tables, rules } = $derived(table.view);
  const words = useOwnWords();
  const wantedDc = $derived(choices.dc?.instead === obstacle.dc ? choices.dc.wanted : obstacle.dc);

  // The tables and the aspects can change under a half-made choice.
  const from = (list: string[], choice = '') => (list.includes(choice) ? choice : (list[0] ?? ''));
  const held = $derived(living(table.view).flatMap(({ aspects }) => aspects));
  const usable = $derived(held.filter((aspect) => usesLeft(aspect) > 0));
  const plan = $derived({
    action: from(tables.actions, choices.pair.action),
    approach: from(tables.approaches, choices.pair.approach),
    dc: obstacle.fixed ? obstacle.dc : wantedDc,
    aspects: choices.aspects.filter((id) => usable.some((aspect) => aspect.id === id)),
    circumstances: choices.circumstances.map(({ name, value }) => ({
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
    choices.aspects = choices.aspects.filter((id) => id !== aspect);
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

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // Noted first, since a success takes the obstacle away before the answer comes.
    const rolling = choices;
    const { rolledWith } = rolling;
    rolling.rolledWith = rolling.circumstances.map(({ name }) => name);

    const rolled = await words.send({
      type: 'attempt.roll',
      by: hero.id,
      ...plan,
      text: words.text,
    });
    if (rolled) delete rolling.dc;
    else rolling.rolledWith = rolledWith;
  }
</script>

<form {onsubmit} {@attach enterMovesOn}>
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
    onchange={(action) => (choices.pair.action = action)}
  />
  <Choices
    label="Approach"
    help="how they do it"
    options={tables.approaches.map((approach) => option(approach, { ...plan, approach }))}
    value={plan.approach}
    onchange={(approach) => (choices.pair.approach = approach)}
  />
  {#if trained.length > 0}
    <div class="row trained" role="group" aria-label="Trained pairs">
      <small class="muted">Trained in</small>
      {#each trained as { pair, level }, index (index)}
        <button type="button" class="btn small ghost" onclick={() => (choices.pair = { ...pair })}>
          {pairName(pair)} <b>{signed(level)}</b>
        </button>
      {/each}
    </div>
  {/if}
  <Resistance
    {obstacle}
    dc={plan.dc}
    onchange={(wanted) => (choices.dc = { wanted, instead: obstacle.dc })}
  />
  <Modifiers
    {hero}
    dc={plan.dc}
    bind:ticked={() => plan.aspects, (ids) => (choices.aspects = ids)}
    bind:circumstances={choices.circumstances}
  />
  <Field label="In your own words (optional)">
    <textarea
      class="prose"
      rows="1"
      maxlength={LIMITS.message}
      disabled={words.muted}
      bind:value={words.text}
      {@attach grows(() => words.text)}></textarea>
  </Field>
  <Dock>
    {#snippet above()}<Chances {risk} inspired={story.inspired} />{/snippet}
    <span class="gauge" aria-hidden="true"><Gauge ctd={risk.ctd} label="CTD" /></span>
    <button class="btn primary grow"><Dices /> Roll to {pairName(plan)}</button>
  </Dock>
</form>

<style>
  .trained {
    --gap: 0;

    margin-block: calc(-1 * var(--space-2));
  }

  .trained b {
    color: var(--accent);
  }

  .gauge {
    flex: none;
    width: 3.25rem;
  }

  @container (width < 24rem) {
    .primary :global(svg) {
      display: none;
    }
  }
</style>
