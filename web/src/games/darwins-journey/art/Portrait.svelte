<!-- Alfred in a brass frame, on the colour of his level. -->
<script lang="ts">
  import type { Alfred } from '../types';
  import { PEN } from './engraving';

  let { level }: { level: Alfred['level'] } = $props();

  const GROUNDS = { white: '#fbf7ea', blue: '#8fb8d8', yellow: '#f0d060', green: '#93bd7c' };
  const id = $props.id();
</script>

<svg viewBox="0 0 64 72" aria-hidden="true">
  <clipPath {id}><ellipse cx="32" cy="36" rx="27.5" ry="31.5" /></clipPath>
  <g {...PEN} stroke-width="1">
    <ellipse cx="32" cy="36" rx="31" ry="35" fill="#c99f3f" />
    <ellipse cx="32" cy="36" rx="27.5" ry="31.5" fill={GROUNDS[level]} />
    <g clip-path="url(#{id})">
      <path fill="#3a4750" d="M2 74c1-14 10-19 22-22h16c12 3 21 8 22 22z" />
      <path fill="#fbf4df" d="M24 51l8 21 8-21z" />
      <path fill="#2a343b" d="M24 51l-6 8 5 2-2 3 10 9zm16 0l6 8-5 2 2 3-10 9z" />
      <path fill="#8f2320" d="M32 61l-6-3v7zl6-3v7z" />
      <path fill="#e9bd96" d="M20 31c-4-2-4 7 1 8m23-8c4-2 4 7-1 8" />
      <path fill="#f1cda8" d="M20.5 24h23v15c0 14-23 14-23 0z" />
      <path
        fill="#a9a49a"
        d="M20.5 24h3l-.5 12c1 5 4 5 9 4 5 1 8 1 9-4l-.5-12h3c2 12 3 20-2 27l-2-1-2 6-2-2-3.5 5-3.5-5-2 2-2-6-2 1c-5-7-4-15-2-27z"
      />
      <path fill="#d9d5cb" d="M32 40c-4-2-7 1-9 5 4 1 7-1 9-2 2 1 5 3 9 2-2-4-5-7-9-5z" />
      <path fill="none" stroke-width=".8" d="M29.5 46.5q2.5 1.2 5 0M32 33l-1.5 5.5h2.5" />
      <g fill="#eaf4f4" stroke="#7a5a14" stroke-width="1.2">
        <circle cx="27" cy="32.5" r="3.7" />
        <circle cx="37" cy="32.5" r="3.7" />
        <path fill="none" d="M30.7 32q1.3-1 2.6 0" />
      </g>
      <path stroke-width="2.2" d="M27.3 32.7h.01m9.4 0h.01" />
      <path fill="#d8bd7c" d="M21 22c0-11 3-13 11-13s11 2 11 13z" />
      <path fill="#3a4750" d="M21.3 17.5q10.7 2.5 21.4 0l.3 4.5H21z" />
      <path fill="#e6cf94" d="M9 24c4-4 11-3 23-2 12-1 19-2 23 2-6 3-40 3-46 0z" />
      <path fill="#2f7fb0" stroke-width=".7" d="M40 19c-1-5 1-8 5-8l-1 4 5 1c-1 4-5 5-9 3z" />
    </g>
  </g>
</svg>

<style>
  svg {
    flex: none;
    height: var(--portrait-height, 64px);
    aspect-ratio: 64 / 72;
    filter: drop-shadow(0 1px 1px #0007);
  }
</style>
