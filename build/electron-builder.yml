appId: app.holotable.desktop
productName: Holotable
copyright: MIT licence. An unofficial fan project.
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build
  output: release
publish: null

# The resources are bundled into the code. The only packages are those under `dependencies`.
files:
  - out/{main,preload,renderer,cli}/**
  - build/icon.png
  - LICENSE
asar: true
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Holotable keeps no cookies, and this would make the system ask for the keychain's password.
  enableCookieEncryption: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: holotable
    name: Holotable game
    description: A saved game or a replay of Holotable
    mimeType: application/x-holotable
    role: Viewer

win:
  target: nsis
  icon: build/icon.ico
nsis:
  oneClick: false
  # File associations need it.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: build/icon.icns
  category: public.app-category.card-games
  # Signed ad hoc. The hardened runtime needs a developer's certificate.
  identity: '-'
  hardenedRuntime: false
  # Deck lists, armies and positions have no extension of their own: offer to open them, and claim none.
  fileAssociations:
    - ext: [json, txt, csv]
      name: Deck list, army or position
      role: Viewer
      rank: Alternate
  extendInfo:
    NSLocalNetworkUsageDescription: Holotable finds and hosts tables on your network.
    NSBonjourServices: [_holotable._tcp]

linux:
  target: [AppImage, tar.gz]
  icon: build/icon.png
  category: Game;CardGame
  synopsis: A tabletop that knows the rules
  mimeTypes: [application/json]
appImage:
  # The default turns Chromium’s sandbox off.
  executableArgs: []
