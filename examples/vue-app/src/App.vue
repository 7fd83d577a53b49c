<script setup>
import { Chat, RunTimeline, SkillPicker, useRun } from 'skillhelm/ui-vue';

const { runtime } = defineProps({ runtime: Object });
// With the run's id in the address, a reload or another tab finds it where it stands.
const run = useRun(runtime, { syncHash: true });
</script>

<template>
  <div class="app">
    <header>
      <h1>Expense claims</h1>
      <button class="sh-button" @click="run.open()">New claim</button>
    </header>
    <main>
      <Chat :run="run" empty-text="Ask to claim your expenses, or pick a skill." />
    </main>
    <aside>
      <h2>Skills</h2>
      <SkillPicker :source="runtime" @select="({ name }) => run.send(`/${name}`)">
        <template #SkillOption="{ skill }">
          <code>/{{ skill.name }}</code>
          <p class="sh-hint">{{ skill.description }}</p>
        </template>
      </SkillPicker>
      <h2>Timeline</h2>
      <RunTimeline :events="run.events" />
    </aside>
  </div>
</template>
