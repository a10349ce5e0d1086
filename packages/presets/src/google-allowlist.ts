import type { Allowlist } from './allowlist.ts'

const MODEL_OPTIONS = `model contents systemInstruction tools toolConfig generationConfig safetySettings labels
  serviceTier modelArmorConfig continuationToken cacheControl store generateContentRequest instances
  requests content taskType title outputDimensionality autoTruncate embedContentConfig`

/**
 * The options of the read methods, and the tools and parts that only produce model output. A tool is listed if the
 * caller runs it, or if it only searches or computes in a sandbox. `cachedContent` is absent, since it can contain tools.
 */
export const GOOGLE_ALLOWLIST: Allowlist = {
  keysByParent: {
    request: `${MODEL_OPTIONS}
      structuredQuery structuredAggregationQuery documents mask transaction readTime explainOptions
      query gqlQuery aggregationQuery keys propertyMask partitionId databaseId readOptions
      parent names ids reportRequests property dimensions metrics dateRanges dimensionFilter metricFilter orderBys offset
      limit metricAggregations currencyCode cohortSpec keepEmptyRows returnPropertyQuota comparisons
      options permissions timeMin timeMax timeZone items groupExpansionMax calendarExpansionMax`,
    generateContentRequest: MODEL_OPTIONS,
    requests: MODEL_OPTIONS,
    readOptions: 'readConsistency readTime transaction',
    tools: `functionDeclarations computerUse codeExecution urlContext fileSearch retrieval googleMaps googleSearch
      googleSearchRetrieval enterpriseWebSearch exaAiSearch parallelAiSearch`,
    parts: `text thought thoughtSignature inlineData fileData functionCall functionResponse executableCode
      codeExecutionResult toolCall toolResponse audioTranscription mediaResolution mediaProcessing partMetadata
      videoMetadata speechMetadata documentMetadata spreadsheetMetadata audioMetadata imageMetadata`,
  },
  dataKeys: `functionDeclarations args response responseSchema responseJsonSchema labels partMetadata structuredQuery
    structuredAggregationQuery query gqlQuery aggregationQuery`,
  // Google's APIs accept both `snake_case` and `camelCase`.
  normalizeName: (name) => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
}
