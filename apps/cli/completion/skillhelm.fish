# Completion for skillhelm. The command works out the choices, so this script outlasts updates.
function __skillhelm_complete
    set -l answer (skillhelm __complete (commandline --current-process --cut-at-cursor | string collect) 2>/dev/null)
    set -l token (commandline --current-token --cut-at-cursor)
    switch "$answer[1]"
        case files
            # A command that fish does not know gets files, also after --flag=.
            complete --do-complete "__skillhelm_path $token"
        case folders
            complete --do-complete "__skillhelm_path $token" | string match --entire --regex '/(?:\t|$)'
        case '*'
            string join \n -- $answer[2..]
    end
end
complete --command skillhelm --no-files --keep-order --arguments '(__skillhelm_complete)'
