<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    ability,
    diceCount,
    item,
    skillPoints,
    statDice,
    strongerKind,
    type Sheet,
    type Skill,
  } from '@roundkeeper/rules/games/aym';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { PROFILE_FIELDS, STAT_OPTIONS } from '../sheet/labels.ts';
  import AbilityFields from './AbilityFields.svelte';
  import Select from '../../../ui/Select.svelte';
  import Entries from './Entries.svelte';
  import ItemFields from './ItemFields.svelte';
  import RolePicker from './RolePicker.svelte';
  import StatRows from './StatRows.svelte';

  const TABS = [
    { id: 'stats', label: 'Stats' },
    { id: 'abilities', label: 'Abilities' },
    { id: 'skills', label: 'Skills' },
    { id: 'items', label: 'Items' },
    { id: 'looks', label: 'Looks' },
  ] as const;

  let { sheet = $bindable(), campaign }: { sheet: Sheet; campaign: boolean } = $props();
  let tab: (typeof TABS)[number]['id'] = $state('stats');

  const ranks = $derived(skillPoints(sheet));

  const blankAbility = () =>
    ability.parse({ name: 'Signature move', rank: 1, cost: 10, kind: strongerKind(sheet) });
  const blankSkill = (): Skill => ({ name: '', stat: 'speed', ranks: 1 });
  const blankItem = () => item.parse({ name: 'Potion', kind: 'heal', amount: 10 });
</script>

<Tabs label="Parts of the sheet" tabs={TABS} bind:value={tab}>
  <div class="stack">
    {#if tab === 'stats'}
      <RolePicker bind:sheet />
      <StatRows bind:sheet {campaign} />
    {:else if tab === 'abilities'}
      <p class="muted">
        An ability is your Special action, a second move in every turn. It can be anything that
        suits the class. A higher rank costs more, and is harder to dodge.
      </p>
      <Entries noun="Ability" blank={blankAbility} bind:entries={sheet.abilities}>
        {#snippet children(entry)}<AbilityFields {sheet} ability={entry} {campaign} />{/snippet}
      </Entries>
    {:else if tab === 'skills'}
      <p class="muted">
        <strong class="numeric">{ranks.spent} of {ranks.allowed} ranks.</strong>
        A skill should suit the role. A check is its stat's pool plus its ranks, and one that fits the
        moment can add half its ranks to a hit.
      </p>
      <Entries noun="Skill" blank={blankSkill} bind:entries={sheet.skills}>
        {#snippet children(entry)}
          <div class="grid" style:--column="16rem" style:align-items="center">
            <Select
              label="Stat"
              help="Rolls {diceCount(statDice(sheet, entry.stat))}."
              options={STAT_OPTIONS}
              bind:value={entry.stat}
            />
            <Stepper label="Ranks" bind:value={entry.ranks} />
          </div>
        {/snippet}
      </Entries>
    {:else if tab === 'items'}
      <p class="muted">Using an item is a Basic action. It heals or harms without a roll.</p>
      <Entries noun="Item" blank={blankItem} bind:entries={sheet.inventory}>
        {#snippet children(entry)}<ItemFields item={entry} />{/snippet}
      </Entries>
    {:else}
      <div class="grid" style:--column="8.5rem">
        {#each PROFILE_FIELDS as { key, label } (key)}
          <Field {label}><input bind:value={sheet.profile[key]} maxlength={LIMITS.name} /></Field>
        {/each}
      </div>
    {/if}
  </div>
</Tabs>
