/** Each has a client library of the same name, with versions of its own. */
export const SERVERS = new Set(
  `redis valkey mongodb mysql mariadb postgres sqlite elasticsearch opensearch meilisearch typesense neo4j cassandra
  clickhouse influxdb memcached kafka nats minio consul etcd docker kubernetes ollama`.split(/\s+/),
)

/** Languages whose second number names a release, with features of its own. */
export const RELEASED_BY_MINOR = new Set('python go rust ruby php kotlin elixir dart swift zig'.split(' '))
