import { mount } from 'svelte';
// First, so that no other listener hears a press that it ignores.
import './ui/press';
import App from './shell/App.svelte';
import './ui/base.css';
import './shell/shell.css';

mount(App, { target: document.body });
