<!-- @component The table's webhook, for whoever holds the keys, and each seat's mention. -->
<script lang="ts">
  import type { Call } from '@roundkeeper/client';
  import { LIMITS, type DiscordState, type NoticeSettings } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Field from '../ui/Field.svelte';
  import { Task } from '../ui/task.svelte.ts';
  import { toast } from '../ui/toast.svelte.ts';

  const STATES: Record<DiscordState, { tone: string; text: string }> = {
    working: { tone: 'good', text: 'Turns, results and recaps are posted to Discord.' },
    unreachable: {
      tone: 'warn',
      text: 'Discord did not take the last post. The table keeps trying.',
    },
    refused: { tone: 'warn', text: 'Discord refused the last post. Its thread may be locked.' },
    gone: { tone: 'bad', text: 'The webhook was deleted in Discord. Paste a new one.' },
  };

  const table = useTable();
  const [webhook, mentioning] = [new Task(), new Task()];
  let settings = $state.raw<NoticeSettings>();
  // The address is a secret, and so is kept in no draft.
  let address = $state('');
  let user = $derived(settings?.mention ?? '');

  async function call(path: string, request?: Call) {
    settings = await table.api.json<NoticeSettings>(path, request);
  }

  async function connect() {
    await call('/discord', { body: { address } });
    address = '';
  }

  async function saveMention() {
    await call('/mention', { body: { user: user.trim() || null } });
    toast(
      settings?.mention ? 'Discord will mention you.' : 'Discord will not mention you.',
      'good',
    );
  }

  void webhook.run(() => call('/notices'));
</script>

{#if settings?.discord}
  {const { tone, text } = $derived(STATES[settings.discord])}
  {#if table.holdsKeys || settings.discord !== 'gone'}
    <div class="notice row nowrap {tone}" role="status">
      <span class="grow">{text}</span>
      {#if table.holdsKeys}
        <button
          type="button"
          class="btn small"
          onclick={() => webhook.run(() => call('/discord', { method: 'DELETE' }))}
        >
          Disconnect
        </button>
      {/if}
    </div>
  {/if}
{/if}

{#if settings?.discord && settings.discord !== 'gone'}
  <form onsubmit={mentioning.submit(saveMention)}>
    <Field
      label="Your Discord user ID"
      help="To be mentioned on your turn. Turn on Developer Mode in Discord, then choose Copy User ID on your profile."
      error={mentioning.problem || webhook.problem}
    >
      <div class="row nowrap">
        <input class="grow" inputmode="numeric" maxlength={LIMITS.line} bind:value={user} />
        <button class="btn" aria-busy={mentioning.busy}>Save</button>
      </div>
    </Field>
  </form>
{:else if table.holdsKeys}
  <form onsubmit={webhook.submit(connect)}>
    <Field
      label="Discord webhook"
      help="Posts turns, results and recaps to a channel, as a spectator sees them. Copy the URL from the channel’s settings, under Integrations."
      error={webhook.problem}
    >
      <div class="row nowrap">
        <input
          class="grow"
          required
          inputmode="url"
          autocomplete="off"
          spellcheck="false"
          placeholder="https://discord.com/api/webhooks/…"
          maxlength={LIMITS.noticeAddress}
          bind:value={address}
        />
        <button class="btn" disabled={webhook.busy}>Connect</button>
      </div>
    </Field>
  </form>
{/if}
