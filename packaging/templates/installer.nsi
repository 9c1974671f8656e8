; Installs for one user, without an administrator. It never touches the player's files.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include FileFunc.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define GAME "$INSTDIR\@WINDOWED.exe"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\@NAME"
!define RECORD "@NAME.record"

Name "@TITLE"
BrandingText "@TITLE @VERSION"
OutFile "@INSTALLER"
InstallDir "$LOCALAPPDATA\Programs\@NAME"
InstallDirRegKey HKCU "${LISTED}" InstallLocation

!define MUI_ICON "@ICON_FILE"
!define MUI_UNICON "@ICON_FILE"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Polish

LangString Running ${LANG_ENGLISH} "@TITLE is running. Close it, then try again."
LangString Running ${LANG_TURKISH} "@TITLE açık. Kapatıp yeniden deneyin."
LangString Running ${LANG_RUSSIAN} "@TITLE запущен. Закройте его и повторите попытку."
LangString Running ${LANG_POLISH} "@TITLE jest uruchomiony. Zamknij go i spróbuj ponownie."

VIProductVersion @NUMBERS
VIAddVersionKey /LANG=0 CompanyName "@PUBLISHER"
VIAddVersionKey /LANG=0 FileDescription "@TITLE Setup"
VIAddVersionKey /LANG=0 FileVersion "@VERSION"
VIAddVersionKey /LANG=0 LegalCopyright "The authors of @TITLE"
VIAddVersionKey /LANG=0 ProductName "@TITLE"
VIAddVersionKey /LANG=0 ProductVersion "@VERSION"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\@NAME.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "${GAME}"
  Delete "$INSTDIR\@NAME.exe"
!macroend

; Takes our folder out of the user's PATH, and puts ENTRY at its end. NSIS would cut a long PATH
; short, so Windows is first asked for its size, and a long one is left as it is.
!macro EditPath ENTRY
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1) i .r2'
  StrLen $3 ";$INSTDIR;;;"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $3
  ; 2 says that there is no PATH yet.
  ${If} $2 = 0
  ${OrIf} $2 = 2
    ${If} $1 < ${NSIS_MAX_STRLEN}
      ReadRegStr $0 HKCU Environment Path
      ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $0
      StrCpy $0 "$0${ENTRY}"
      StrCpy $0 $0 -1 1
      StrCpy $1 $0 1
      ${If} $1 == ";"
        StrCpy $0 $0 "" 1
      ${EndIf}
      WriteRegExpandStr HKCU Environment Path $0
      SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "@FILES"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\@TITLE.lnk" "${GAME}"

  WriteRegStr HKCU "${LISTED}" DisplayName "@TITLE"
  WriteRegStr HKCU "${LISTED}" DisplayVersion "@VERSION"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${LISTED}" Publisher "@PUBLISHER"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0

  WriteRegStr HKCU "Software\Classes\.@RECORD_SUFFIX" "" "${RECORD}"
  WriteRegStr HKCU "Software\Classes\${RECORD}" "" "@RECORD_TITLE"
  WriteRegStr HKCU "Software\Classes\${RECORD}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "Software\Classes\${RECORD}\shell\open\command" "" '"${GAME}" open "%1"'
  ${RefreshShellIcons}
  !insertmacro EditPath "$INSTDIR;"
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\@TITLE.lnk"
  DeleteRegKey HKCU "${LISTED}"
  DeleteRegKey HKCU "Software\Classes\.@RECORD_SUFFIX"
  DeleteRegKey HKCU "Software\Classes\${RECORD}"
  ${RefreshShellIcons}
  !insertmacro EditPath ""
SectionEnd
