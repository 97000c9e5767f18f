<script lang="ts">
  import type { Game, HouseRules } from '@roundkeeper/rules';
  import { settingOf } from '@roundkeeper/rules/table';

  let { game, rules }: { game: Game; rules: HouseRules } = $props();

  const standard = $derived(game.schemas.rules.parse({}));
</script>

<ul class="stack">
  {#each Object.entries(game.switches) as [key, rule] (key)}
    <li>
      <p class="row spread">
        <span class="label">{rule.label}</span>
        <span class="chip" class:accent={rules[key] !== standard[key]}>
          {settingOf(rule, rules[key] ?? '')}
        </span>
      </p>
      <small class="muted">{rule.help}</small>
    </li>
  {/each}
</ul>
