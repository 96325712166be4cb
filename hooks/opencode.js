// brieflint for OpenCode. Save this file as .opencode/plugins/brieflint.js.
import { spawnSync } from "node:child_process"

function askBrieflint(call, folder) {
  const event = { hook_event_name: "tool.execute.before", tool_name: "task", tool_input: call, cwd: folder }
  const run = spawnSync("brieflint", ["hook"], { input: JSON.stringify(event), encoding: "utf8", timeout: 10_000 })
  if (run.status !== 0) {
    return { systemMessage: `brieflint did not check this dispatch: ${run.error?.message ?? run.stderr}` }
  }
  return JSON.parse(run.stdout || "{}")
}

export async function BrieflintPlugin({ directory }) {
  // Only a denial can be given before the call, so any other remark waits for the worker's result.
  const remarks = new Map()
  return {
    async "tool.execute.before"(call, pending) {
      if (call.tool !== "task") return
      const { hookSpecificOutput: verdict = {}, systemMessage } = askBrieflint(pending.args, directory)
      if (verdict.permissionDecision === "deny") throw new Error(verdict.permissionDecisionReason)
      const remark = verdict.additionalContext ?? systemMessage
      if (remark) remarks.set(call.callID, remark)
    },
    async "tool.execute.after"(call, result) {
      if (remarks.has(call.callID) && result) result.output += `\n\n${remarks.get(call.callID)}`
      remarks.delete(call.callID)
    },
  }
}
