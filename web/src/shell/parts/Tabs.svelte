<!-- The parts of a page, each with an address of its own. -->
<script lang="ts">
  interface Props {
    label: string;
    tabs: { href: string; label: string; current: boolean }[];
  }
  let { label, tabs }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as { href, label, current } (href)}
    <a {href} aria-current={current && 'page'}>{label}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    margin-bottom: 16px;
    border-bottom: 1px solid var(--line);
  }
  a {
    margin-bottom: -1px;
    padding: 8px 16px;
    border-bottom: 3px solid transparent;
    color: var(--muted);
    font-weight: 600;
    text-align: center;
    text-decoration: none;
  }
  a:hover,
  a[aria-current='page'] {
    color: var(--ink);
  }
  a[aria-current='page'] {
    border-color: var(--accent);
  }
  @media (max-width: 600px) {
    a {
      flex: auto;
      padding-inline: 4px;
      font-size: 16px;
    }
  }
</style>
