import type { Allowlist } from './allowlist.ts'

/** Stored messages, reasoning and calls of allowed tools. Another stored item could define a tool or approve a call. */
const INERT_ITEM_ID = /^(msg|rs|fco?|ctco?|ws|fs|cu|cmp)_/

/**
 * The options, tools and input items that only produce or store model output. A tool is listed if the caller runs it,
 * or if it only searches. The options from `top_k` on are for servers that are compatible with OpenAI's API.
 */
export const OPENAI_ALLOWLIST: Allowlist = {
  keysByParent: {
    request: `model messages input instructions prompt tools tool_choice parallel_tool_calls max_tool_calls functions
      function_call web_search_options previous_response_id context_management truncation include store background
      stream stream_options metadata user safety_identifier service_tier moderation access_programs storage_routing
      prompt_cache_key prompt_cache_options prompt_cache_retention max_tokens max_completion_tokens max_output_tokens
      n best_of echo suffix stop seed temperature top_p frequency_penalty presence_penalty logit_bias logprobs
      top_logprobs reasoning reasoning_effort verbosity text response_format prediction modalities audio
      dimensions encoding_format voice speed stream_format file language languages keywords chunking_strategy
      timestamp_granularities known_speaker_names known_speaker_references image images mask markup size quality style
      svg complexity input_fidelity output_format output_compression partial_images frame_count frame_duration_ms
      top_k min_p repetition_penalty random_seed thinking enable_thinking reasoning_format chat_template_kwargs
      input_type provider models transforms usage`,
  },
  types: `function custom namespace tool_search file_search web_search web_search_preview computer computer_use_preview
    local_shell shell local apply_patch clock video_read
    message reasoning reasoning_deadline current_time_reminder item_reference compaction compaction_trigger
    additional_tools configuration_update function_call function_call_output custom_tool_call custom_tool_call_output
    tool_search_call tool_search_output file_search_call web_search_call computer_call computer_call_output
    local_shell_call local_shell_call_output shell_call shell_call_output apply_patch_call apply_patch_call_output
    clock_call clock_call_output image_generation_call video_read_call video_read_call_output video_metadata_call
    video_metadata_call_output
    text refusal file image_url video_url input_text input_image input_file input_audio input_video_reference
    output_text output_audio summary_text reasoning_text computer_screenshot`,
  dataKeys: `parameters output_schema format response_format tool_choice metadata logit_bias filters user_location
    prediction thinking cache_control chunking_strategy chat_template_kwargs reasoning_details annotations arguments
    action actions operation outcome caller results parsed parsed_arguments`,
  normalizeName: (name) => name.replace(/_\d{4}_\d\d_\d\d$/, ''),
  allowsObject({ type, role, id, background, prompt, add, remove, replace }, parentKey) {
    // For images, `background` is a color mode. An object in `prompt` names a stored prompt, which can contain tools.
    if (parentKey === 'request')
      return background !== true && (typeof prompt !== 'object' || !prompt || Array.isArray(prompt))
    // In a `configuration_update` item, `tools` is an object of lists.
    if (parentKey === 'tools') return !!(type ?? add ?? remove ?? replace)
    const isReference = parentKey === 'input' && (type === 'item_reference' || !(type ?? role))
    return !isReference || INERT_ITEM_ID.test(`${id}`)
  },
}
