appId: app.warren.desktop
icon: renderer/host/icon.svg
directories:
  output: release
  buildResources: electron/packaging
publish: null

# Everything is bundled. The stress test's threads run the command line's script.
files:
  - dist/{cli,desktop,preload,renderer}/**
  - lessons/**
  - LICENSE
  - '!**/sources.sha256'
  - '!**/node_modules/**'
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Changing a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  category: Development
  executableArgs: ['%f']
  fileAssociations:
    - { ext: warren.json, name: Warren lab, mimeType: application/x-warren-lab }

# macOS and Windows see only a name's last ending, so there Warren offers to open JSON files and does not claim them.
mac:
  target: [dmg]
  category: public.app-category.developer-tools
  fileAssociations:
    - { ext: json, name: JSON, role: Editor, rank: Alternate }

win:
  target: [nsis]
nsis:
  include: electron/packaging/open-with.nsh
