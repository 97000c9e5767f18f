<!-- @component Asks what the hero did to earn a token. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';

  let { token, onclose }: { token: 'doom' | 'inspiration'; onclose: () => void } = $props();

  const QUESTIONS = {
    doom: 'How did your hero act against their nature?',
    inspiration: 'Which virtue or flaw did your hero act on?',
  };
  const title = $derived(`Gain ${token.toUpperCase()}`);
  const table = useLd50();
  let text = $state('');
</script>

<Dialog {title} {onclose}>
  <Form action={title} command={() => ({ type: `${token}.gain`, text })} ondone={onclose}>
    <Field label={QUESTIONS[token]} help="Optional. It goes in the story.">
      <input
        bind:value={text}
        disabled={table.me?.muted}
        maxlength={LIMITS.line}
        autocomplete="off"
      />
    </Field>
  </Form>
</Dialog>
