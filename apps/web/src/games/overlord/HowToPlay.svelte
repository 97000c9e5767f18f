<script lang="ts">
  import { notation, ROWS } from '@roundkeeper/rules/games/overlord';
</script>

<div class="grid" style:--column="18rem" style:--gap="var(--space-4)">
  <section>
    <h3>Roll under</h3>
    <p class="muted">
      Every check needs a roll below your stat. Equal is a failure. The further under you are, the
      more degrees of success you have.
    </p>
  </section>
  <section>
    <h3>Your turn</h3>
    <p class="muted">
      Tap a move, then a target. Strike uses Phys Atk and Spell uses Mag Atk, and both are free. The
      target then rolls to dodge, with 10 less Evasion for each of your degrees. A hit deals the
      damage dice, plus a share of your attack, less a share of their defence.
    </p>
  </section>
  <section>
    <h3>Who goes first</h3>
    <p class="muted">
      Physical actions act on Evasion, and all others on Special. You start on whichever is higher.
      If you pick a move marked “acts later”, your turn drops to the lower stat first.
    </p>
  </section>
  <section>
    <h3>Mana</h3>
    <p class="muted">
      For 10, an attack reaches three foes or carries an effect. For 20 it reaches them all, or
      strikes twice. A point of healing costs 5, and a point on a stat 2. Only a rest brings mana
      back.
    </p>
  </section>
  <section>
    <h3>Classes</h3>
    <p class="muted">
      Once a fight, each class can move a check's roll, or any stat, by its level, after you have
      seen the dice, for you or for anybody else. It counts double where it fits. The bar offers the
      best uses until the next action, and Hold gives you time to think.
    </p>
  </section>
  <section>
    <h3>At 0 Vitality</h3>
    <p class="muted">
      You are knocked out until somebody heals you, or dead in a Hardcore game. If one of your
      classes could stop it, the table waits for your answer.
    </p>
  </section>
  <section>
    <h3>Outside a fight</h3>
    <p class="muted">
      Roll a check on whichever stat fits, alone, as a group or against somebody. Classes work here
      too, once a scene.
    </p>
  </section>
  <section>
    <h3>Sasuga points</h3>
    <p class="muted">
      Good play earns them. One buys a coup that you narrate, or turns a fight for three rounds by
      halving a foe or raising one of your stats.
    </p>
  </section>
</div>

<table>
  <caption class="eyebrow">Dice by level</caption>
  <thead>
    <tr><th>Levels</th><th>Check</th><th>Degree</th><th>Damage</th></tr>
  </thead>
  <tbody>
    {#each Object.values(ROWS) as { levels, check, margin, damage, divisor } (levels)}
      <tr>
        <th scope="row">{levels}</th>
        <td>{notation(check)}</td>
        <td>each {margin} under</td>
        <td>{notation(damage)}, with stats ÷ {divisor}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  p {
    font-size: var(--text-sm);
  }

  caption {
    text-align: start;
  }

  th,
  td {
    padding: var(--space-2) var(--space-2) var(--space-2) 0;
  }
</style>
