import type { Allowlist } from './allowlist.ts'

/**
 * The options, tools and content blocks that only produce model output. A tool is listed if the caller runs it, or if
 * it only searches, fetches a page or consults another model.
 */
export const ANTHROPIC_ALLOWLIST: Allowlist = {
  keysByParent: {
    request: `model messages system tools tool_choice max_tokens stop_sequences stream temperature top_k top_p thinking
      output_config output_format metadata cache_control context_management compaction diagnostics fallbacks resumption
      service_tier speed inference_geo billing_policy server_timeout_minutes mcp_servers`,
    fallbacks: 'model max_tokens output_config speed thinking',
  },
  types: `custom bash computer computer_toolset browser_toolset memory text_editor wait tool_search_tool_bm25
    tool_search_tool_regex web_search web_fetch advisor
    text image document search_result thinking redacted_thinking compaction fallback browser_state tool_use tool_result
    server_tool_use tool_addition tool_removal tool_definition tool_reference
    web_search_tool_result web_search_result web_search_tool_result_error web_fetch_tool_result web_fetch_result
    web_fetch_tool_result_error tool_search_tool_result tool_search_tool_search_result tool_search_tool_result_error
    advisor_tool_result advisor_result advisor_redacted_result advisor_tool_result_error
    clear_thinking clear_tool_uses compact`,
  dataKeys: `input input_schema input_examples source citations caller cache_control caching tool_choice thinking
    output_config output_format metadata user_location url_sources billing_policy compaction resumption
    trigger keep clear_at_least state_changes`,
  // A tool's type ends with the date of its version.
  normalizeName: (name) => name.replace(/_\d{8}$/, ''),
  allowsObject: ({ mcp_servers }) => !mcp_servers || (Array.isArray(mcp_servers) && !mcp_servers.length),
}
