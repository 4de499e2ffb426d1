; Installs the bundle for one user, with no administrator. windows.py defines APP, VERSION, OUT and KILOBYTES.
; The family's games are in another folder, which neither installing nor removing touches.

!include MUI2.nsh

!define NAME "Countdown Desktop"
!define PROGRAM "countdown-desktop-gui.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\countdown-desktop"

Name "${NAME}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "${NAME} ${VERSION}"

!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString WELCOME ${LANG_ENGLISH} "This puts the game in your Start menu. Your saved games are kept."
LangString WELCOME ${LANG_FRENCH} "Le jeu sera ajouté au menu Démarrer. Vos parties enregistrées sont conservées."
LangString WELCOME ${LANG_GERMAN} "Das Spiel kommt ins Startmenü. Gespeicherte Spiele bleiben erhalten."
LangString WELCOME ${LANG_SPANISH} "El juego se añadirá al menú Inicio. Las partidas guardadas se conservan."
LangString STILL_OPEN ${LANG_ENGLISH} "${NAME} is open. Close it, then try again."
LangString STILL_OPEN ${LANG_FRENCH} "${NAME} est ouvert. Fermez-le, puis réessayez."
LangString STILL_OPEN ${LANG_GERMAN} "${NAME} ist geöffnet. Bitte schließen und erneut versuchen."
LangString STILL_OPEN ${LANG_SPANISH} "${NAME} está abierto. Ciérralo y vuelve a intentarlo."

; Windows will not open a running program for writing.
!macro WaitUntilClosed FILE
    ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${FILE}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_OPEN)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Only what the bundle holds, in case the folder holds anything else.
!macro RemoveApp
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "countdown-desktop.exe"
    Delete "$INSTDIR\${PROGRAM}"
    Delete "$INSTDIR\countdown-desktop.exe"
    RMDir /r "$INSTDIR\_internal"
!macroend

Section
    !insertmacro RemoveApp
    SetOutPath "$INSTDIR"
    File /r "${APP}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${PROGRAM}"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete "$SMPROGRAMS\${NAME}.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
