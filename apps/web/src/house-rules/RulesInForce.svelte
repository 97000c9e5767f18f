<script lang="ts">
  import { settingOf, type Game, type HouseRules } from '@roundkeeper/rules';

  let { game, rules }: { game: Game; rules: HouseRules } = $props();

  const standard = $derived(game.schemas.rules.parse({}));
</script>

<ul class="stack">
  {#each Object.entries(game.switches) as [key, rule] (key)}
    <li>
      <p class="row spread">
        <span class="label">{rule.label}</span>
        <span class={['chip', { accent: rules[key] !== standard[key] }]}>
          {settingOf(rule, rules[key] ?? '')}
        </span>
      </p>
      <small class="muted">{rule.help}</small>
    </li>
  {/each}
</ul>
