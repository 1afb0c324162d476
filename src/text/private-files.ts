const ENVIRONMENT_FILE =
  /^\.?env(?:rc)?$|^\.env[._-]|\.env$|\.env\.(?![cm]?[jt]sx?$)|^\.(?:dev\.vars|flaskenv)|\.tfvars(?:\.json)?$/i
const EXAMPLE = /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist)(?:[._-]|$)/i
const KEY_FILE =
  /\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|asc|snk|ovpn|tfstate(?:\.backup)?)$|^id_(?:rsa|dsa|ecdsa|ed25519)|^[._](?:netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg)$|kubeconfig$/i
/** `secrets.yml` holds them, whereas `secrets.ts` handles them. */
const CREDENTIAL_STORE =
  /(?:^|[._-])(?:secrets?|credentials?|service[_-]?account|keystore)(?:(?:[._-][\w.-]*)?\.(?:json|ya?ml|toml|ini|cfg|conf|properties|xml|txt|enc))?$/i
const CREDENTIAL_FOLDER = /(?:^|\/)\.(?:ssh|aws|gnupg|kube|secrets?)\//

/** Whether the file is of a kind that holds credentials: an environment file other than an example, or a key file. */
export function isPrivateFile(path: string): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1)
  if (KEY_FILE.test(name) || CREDENTIAL_FOLDER.test(path)) return true
  return (ENVIRONMENT_FILE.test(name) || CREDENTIAL_STORE.test(name)) && !EXAMPLE.test(name)
}
