; The per-user installer. windows.py defines VERSION, FOLDER, ICON and OUTPUT.
Unicode true
!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode ; so that it can be tested in a Wine with no 32-bit half
!endif
Name "Twelves"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Twelves"
InstallDir "$LOCALAPPDATA\Programs\Twelves"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Twelves"
VIAddVersionKey FileDescription "Twelves installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Twelves contributors; MIT licence"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Twelves.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

LangString RUNNING ${LANG_ENGLISH} "Please close Twelves first."
LangString RUNNING ${LANG_GERMAN} "Bitte zuerst Twelves beenden."

; Only our own files, so saved games and anything else in the folder stay.
!macro RemoveProgram
  retry:
  ClearErrors
  Delete "$INSTDIR\Twelves.exe"
  IfErrors 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(RUNNING)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  Delete "$INSTDIR\twelves-console.exe"
  Delete "$INSTDIR\LICENCES.txt"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Twelves.lnk" "$INSTDIR\Twelves.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Twelves"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\Twelves.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Twelves.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
