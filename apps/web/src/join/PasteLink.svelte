<!-- @component Opens a link in this page. An app on an iPhone's home screen has no address bar. -->
<script lang="ts">
  import { ApiError } from '@roundkeeper/client';
  import { go } from '../app/address.svelte.ts';
  import { server } from '../app/server.ts';
  import Problem from '../ui/Problem.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { findLink } from './pasted-link.ts';

  let { label }: { label: string } = $props();

  const task = new Task();
  let form: HTMLElement;
  let text = $state('');
  let elsewhere = $state.raw<URL>();

  /** The server may have a new address. It is asked without the key, which may be another's. */
  async function isHere(session: string): Promise<boolean> {
    try {
      await server.session(session, 'none').info();
    } catch (error) {
      if (error instanceof ApiError && error.code === 'not_found') return false;
      if (!(error instanceof ApiError) || error.code !== 'unauthorized') throw error;
    }
    return true;
  }

  async function open() {
    elsewhere = undefined;
    const link = findLink(text, location.origin);
    if (!link) throw new Error('There is no link to a table in that. Copy the whole link.');

    const { origin, path, session } = link;
    if (origin === location.origin || (session && (await isHere(session)))) go(path);
    else elsewhere = new URL(path, origin);
  }

  // On a phone the field can be the last thing on the screen.
  $effect(() => {
    if (elsewhere || task.problem) form.scrollIntoView({ block: 'nearest' });
  });
</script>

<form bind:this={form} class="stack" onsubmit={task.submit(open)}>
  <div class="row nowrap">
    <input
      bind:value={text}
      aria-label={label}
      placeholder="Paste it here"
      required
      inputmode="url"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
    <button class="btn" disabled={task.busy}>Open</button>
  </div>
  <Problem text={task.problem} />
  {#if elsewhere}
    <p class="notice warn" role="alert">
      <span>
        That link is for another server, and this one is {location.host}.
        <a href={elsewhere.href}>Open it at {elsewhere.host}</a>
      </span>
    </p>
  {/if}
</form>

<style>
  button {
    flex: none;
  }
</style>
