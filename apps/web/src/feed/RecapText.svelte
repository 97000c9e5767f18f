<!-- @component An evening's recap as its page reads now, since an edit there sends no entry. -->
<script lang="ts">
  import { pageDocument, type FeedEntry } from '@roundkeeper/protocol';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context.ts';
  import { OpenDocument } from '../table/open-document.svelte.ts';
  import Markdown from '../ui/Markdown.svelte';

  let { entry }: { entry: FeedEntry } = $props();

  const page = new OpenDocument(useTable(), pageDocument(untrack(() => entry.page ?? '')));
</script>

<Markdown text={page.text ?? entry.body ?? ''} />
