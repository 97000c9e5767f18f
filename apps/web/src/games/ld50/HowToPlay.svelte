<script lang="ts">
  import { MOST_DOOM } from '@roundkeeper/rules/games/ld50';
</script>

<p class="prose opening">
  This is a game of telling a story that can kill its hero. You bring the imagination, and one
  twenty-sided die brings the trouble.
</p>
<ol>
  <li>
    <b>Roll two prompts,</b> and say what your hero comes upon. If it is no obstacle, call it an intermission
    or a branch, and roll again.
  </li>
  <li>
    <b>Choose an Action and an Approach,</b> and judge how hard that would be: its resistance, or DC.
    Tick the aspects that apply.
  </li>
  <li>
    <b>Roll.</b> The die, plus training and aspects, has to reach the DC. An odd total adds a twist: a
    complication to a success, or a boon to a failure.
  </li>
  <li>
    <b>Watch your Chance To Die.</b> A failure raises it by as much as you missed by, and a success lowers
    it by your margin. Fail with the die itself at or below it, and your hero dies.
  </li>
  <li><b>Go on</b> until the goal is reached, or the grave.</li>
</ol>
<dl class="grid">
  <div>
    <dt>INSPIRATION</dt>
    <dd>Act on a virtue or a flaw to gain it. It rerolls any d20, and the second roll stands.</dd>
  </div>
  <div>
    <dt>The Oracle and DOOM</dt>
    <dd>
      The Oracle answers yes or no. Acting against your nature gains DOOM, up to {MOST_DOOM}, which
      bends its answers against you.
    </dd>
  </div>
  <div>
    <dt>XP and training</dt>
    <dd>Successes earn XP. After a failure, spend it to get better at what you just tried.</dd>
  </div>
  <div>
    <dt>Parties</dt>
    <dd>
      Invite friends and take scenes in turn. You share one CTD and die together, unless the house
      rules say otherwise.
    </dd>
  </div>
</dl>
<p class="muted"><small>LD50 is by Nancy Sadkov.</small></p>

<style>
  .prose {
    white-space: normal;
  }

  li + li {
    margin-top: var(--space-2);
  }

  dt {
    color: var(--accent);
    font: 650 var(--text-md) var(--font-heading);
  }

  dd {
    font-size: var(--text-sm);
  }
</style>
